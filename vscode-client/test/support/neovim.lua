-- Prints, as JSON, what Neovim has drawn on the demo and on the remarks project, and where code actions lead.
vim.lsp.config('clangd', { cmd = { 'clangd' }, filetypes = { 'c' } })
vim.lsp.enable('clangd')
vim.cmd('filetype plugin on')
vim.cmd.edit('src/request.c')

local function drawn()
  -- Only what has been on the screen is drawn.
  for _, top in ipairs({ 60, 45, 30, 15, 1 }) do
    vim.cmd('normal! ' .. top .. 'zt')
    vim.cmd('redraw!')
  end
  local seen = { hints = {}, lenses = {} }
  for _, mark in ipairs(vim.api.nvim_buf_get_extmarks(0, -1, 0, -1, { details = true })) do
    local line = tostring(mark[2] + 1)
    for kind, chunks in pairs({ hints = mark[4].virt_text, lenses = (mark[4].virt_lines or {})[1] }) do
      for _, chunk in ipairs(chunks) do
        seen[kind][line] = (seen[kind][line] or '') .. chunk[1]
      end
    end
  end
  return seen
end

--- Runs a code action, and waits for it to move the cursor.
local function act(title)
  local function place() return vim.fn.bufnr() .. ':' .. vim.fn.line('.') end
  local before = place()
  vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title:find(title) end })
  vim.wait(15000, function() return place() ~= before end)
end

local function text() return table.concat(vim.fn.getline(1, '$'), '\n') end

local seen
vim.wait(30000, function()
  seen = drawn()
  return seen.hints['22'] and (seen.hints['18'] or ''):find('reason') and seen.lenses['12']
end, 100)
act('hottest line of this file')
seen.cursorAfterAction = vim.fn.line('.')
act('machine code of this line')
seen.machineCode = text()

vim.cmd.edit('../remarks/src/main.cpp')
vim.wait(30000, function()
  seen.markedHint = drawn().hints['10'] or ''
  return seen.markedHint:find('⚠')
end, 100)
vim.cmd('normal! 10G$')
vim.lsp.buf.hover()
vim.wait(15000, function() return vim.b.lsp_floating_preview end)
seen.hover = vim.api.nvim_win_call(vim.b.lsp_floating_preview or 0, text)
act('what the compiler missed')
seen.remarks = text()
io.stdout:write(vim.json.encode(seen))
