import java.util.Scanner;

public class Main {
    static int n;
    static int[] rows = new int[16];

    static boolean fits(int row, int col) {
        for (int c = 0; c < col; c++)
            if (rows[c] == row || Math.abs(rows[c] - row) == col - c) return false;
        return true;
    }

    static void fill(int col) {
        if (col == n) {
            System.out.println();
            for (int r = 0; r < n; r++) {
                System.out.println();
                for (int c = 0; c < n; c++) System.out.print(rows[c] == r ? "Q" : ".");
            }
            return;
        }
        for (int row = 0; row < n; row++) {
            rows[col] = row;
            if (fits(row, col)) fill(col + 1);
        }
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        fill(0);
    }
}
