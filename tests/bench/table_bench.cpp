#include "tests/support/model_table.h"

#include <QCoreApplication>

#include <cstdio>

using namespace tablemate::test;

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    constexpr int kRolls = 100'000;
    std::puts("The model table, in 1,000 rolls: wrong in silence, wrong with a warning, warnings; shifts in all");
    for (const ModelTable model :
         {ModelTable{1, false}, ModelTable{1, true}, ModelTable{3, false}, ModelTable{3, true}}) {
        const ModelTable::Tally tally = model.play(kRolls, 1);
        const double thousands = tally.rolls / 1000.0;
        std::printf("  %d device(s), %-8s %7.2f %7.2f %7.2f %5d\n", model.devices, model.slips ? "slips" : "no slips",
                    tally.wrongInSilence / thousands, tally.wrongWithWarning / thousands, tally.warnings / thousands,
                    tally.shifts);
    }
    return 0;
}
