class Solution {
    int size = 0, at[16];
    unordered_set<int> columns{}, sums, differences;
    vector<vector<string>> boards;

public:
    vector<vector<string>> solveNQueens(int n) {
        function<void(int)> place = [&](int row) {
            if (row == n) {
                boards.emplace_back(n, string(n, '.'));
                for (int r = 0; r < n; r++) boards.back()[r][at[r]] = 'Q';
                return;
            }
            for (int col = 0; col < n; col++) {
                if (columns.count(col) || sums.count(row + col) || differences.count(row - col)) continue;
                at[row] = col;
                columns.insert(col), sums.insert(row + col), differences.insert(row - col);
                place(row + 1);
                columns.erase(col), sums.erase(row + col), differences.erase(row - col);
            }
        };
        place(0);
        return boards;
    }
};
