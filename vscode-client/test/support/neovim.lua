-- Prints, as JSON, what Neovim has drawn on the demo and where a code action takes the cursor.
vim.lsp.config('clangd', { cmd = { 'clangd' }, filetypes = { 'c' } })
vim.lsp.enable('clangd')
vim.cmd('filetype plugin on')
vim.cmd.edit('src/request.c')

local seen
local function look()
  -- Only what has been on the screen is drawn.
  for _, top in ipairs({ 60, 45, 30, 15, 1 }) do
    vim.cmd('normal! ' .. top .. 'zt')
    vim.cmd('redraw!')
  end
  seen = { hints = {}, lenses = {} }
  for _, mark in ipairs(vim.api.nvim_buf_get_extmarks(0, -1, 0, -1, { details = true })) do
    local line = tostring(mark[2] + 1)
    for kind, chunks in pairs({ hints = mark[4].virt_text, lenses = (mark[4].virt_lines or {})[1] }) do
      for _, chunk in ipairs(chunks) do
        seen[kind][line] = (seen[kind][line] or '') .. chunk[1]
      end
    end
  end
  return seen.hints['22'] and (seen.hints['18'] or ''):find('reason') and seen.lenses['12']
end
vim.wait(30000, look, 100)

vim.lsp.buf.code_action({
  apply = true,
  filter = function(action) return action.title:find('hottest line of this file') end,
})
vim.wait(15000, function() return vim.fn.line('.') ~= 1 end)
seen.cursorAfterAction = vim.fn.line('.')
io.stdout:write(vim.json.encode(seen))
