#pragma once

static inline int square(int x)
{
    volatile int kept = x;
    return kept * kept;
}

namespace geo {

template <class T, int N> struct Grid
{
    T cells[N];

    T at(int i) const
    {
        volatile int index = i % N;
        return cells[index] + square(i);
    }

    __attribute__((noinline)) T operator<<(int by) const
    {
        return cells[0] << by;
    }
};

struct Walker
{
    int position;
    int step(int by);
    int walk(int steps);
};

}
