__attribute__((noinline)) static int half(int x)
{
    return x / 2;
}

int sum(int count)
{
    volatile int total = 0;
    for (int i = 0; i < count; i++)
        total += half(i);
    return total;
}
