#include "engine/formats/threeman/journal.h"
#include "engine/scorekeeper/wording/game_csv.h"
#include "engine/threeman/standings.h"

#include <cstdlib>

using namespace tablemate;

/// The good part of any file is a whole game with the same scores, which can be tabled, undone and redone.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
    Journal journal = readJournal(QByteArray(data, static_cast<qsizetype>(size)));
    const Journal again = readJournal(journal.content);
    const threeman::Timeline& timeline = journal.game.timeline();
    if (again.health != Journal::Health::Whole || scoreSheetCsv(again.game.timeline()) != scoreSheetCsv(timeline))
        std::abort();
    causes(timeline, timeline.size());
    highlights(timeline);
    while (journal.game.undo()) {
    }
    while (journal.game.redo()) {
    }
    return 0;
} catch (const threeman::Refused&) {
    return 0; // An undone entry is judged only when it is redone.
} catch (const InputError&) {
    return 0;
}
