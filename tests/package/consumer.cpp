#include <tablemate/ma_jan.h>
#include <tablemate/three_man.h>

int main() {
    const int winner =
        tablemate::ThreeMan{}.whoWins({1, 2, 2, 4, 5, 3, 2, 4}, {4, 1, 5, 5, 5, 2, 3, 4}, {0, 2, 1, 2, 0}, 3);
    const std::vector<int> waits = tablemate::MaJan{}.waits({3, 3, 3, 5, 7, 7, 7});
    return winner == 1 && waits == std::vector<int>{4, 5, 6} ? 0 : 1;
}
