#include "tests/support/typists_table.h"

#include <QCoreApplication>

#include <cstdio>

using namespace tablemate::test;

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    constexpr int kRolls = 100'000;
    std::puts("The typists' table, in 1,000 rolls: paired wrongly, warnings, calls for a second die");
    for (const bool slips : {false, true}) {
        for (const int pace : {300, 700, 1'200, 2'000}) {
            const TypistsTable::Rates rates = TypistsTable{pace, slips}.play(kRolls, 1);
            std::printf("  %4d ms, %-8s %7.2f %7.2f %7.2f\n", pace, slips ? "slips" : "no slips", rates.wrong,
                        rates.warnings, rates.nags);
        }
    }
    return 0;
}
