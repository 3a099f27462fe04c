// Windows ignores the case of the header's name.
#include "GRID.H"

extern "C" int sum(int count);

int geo::Walker::step(int by)
{
    position += square(by);
    return position;
}

__attribute__((noinline)) int
geo::Walker::walk(
    int steps)
{
    int total = 0;
    for (int i = 0; i < steps; i++)
        total += step(i);
    return total;
}

namespace {

__attribute__((noinline)) int leaf(int a,
                                   int b)
{

    return a * b + 3;
}

}

template <class Action> __attribute__((noinline)) int twice(Action action)
{
    return action(1) + action(2);
}

int main(int count, char **)
{
    geo::Walker walker{count};
    geo::Grid<int, 3> grid{{count, 2, 3}};
    auto scaled = [count](int x) __attribute__((noinline))
    {
        return x * count;
    };
    int total = walker.walk(count) + grid.at(count);
    total += leaf(count, total) + (grid << count);
    return total + twice(scaled) + sum(count + 76) == 0;
}
