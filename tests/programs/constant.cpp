#include <bits/stdc++.h>

constexpr int SIZE = 8;

class Queens {
    std::array<int, SIZE> at{};
    bool safe(int row, int col) const;

public:
    int ways(int row);
};

bool Queens::safe(int row, int col) const {
    for (int r = 0; r < row; r++)
        if (at[r] == col || std::abs(at[r] - col) == row - r) return false;
    return true;
}

int Queens::ways(int row) {
    int sum = row == SIZE;
    for (int col = 0; col < SIZE && row < SIZE; col++) {
        if (!safe(row, col)) continue;
        at[row] = col;
        sum += ways(row + 1);
    }
    return sum;
}

int main() {
    std::cout << Queens().ways(0) << " solutions\n";
}
