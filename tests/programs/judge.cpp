#include <bits/stdc++.h>
using namespace std;

int n, total;
vector<bool> file, sum, difference;

void dfs(int row) {
    if (row == n) {
        total++;
        return;
    }
    for (int col = 0; col < n; col++) {
        if (file[col] || sum[row + col] || difference[row - col + n]) continue;
        file[col] = sum[row + col] = difference[row - col + n] = true;
        dfs(row + 1);
        file[col] = sum[row + col] = difference[row - col + n] = false;
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    file = sum = difference = vector<bool>(2 * n);
    dfs(0);
    cout << total << '\n';
}
