#include "engine/formats/threeman/score_csv.h"

#include "engine/base/text.h"
#include "engine/threeman/standings.h"

namespace tablemate {

QByteArray scoreSheetCsv(const threeman::Timeline& timeline, const CsvDialect& dialect) {
    using namespace threeman;
    const State& last = timeline.state();
    const std::vector<PlayerId> columns = everyone(last);
    const auto nameOf = [&](PlayerId id) { return toText(last.player(id).name); };

    QStringList header{u"Roll"_s, u"Roller"_s, u"Die 1"_s, u"Die 2"_s};
    for (const PlayerId id : columns)
        header << textCell(nameOf(id));
    QByteArray csv = kCsvStart + dialect.row(header);

    State state = timeline.stateAt(timeline.indexOfRoll(1));
    for (int number = 1; number <= last.rolls; ++number) {
        const int start = timeline.indexOfRoll(number);
        for (int index = start, end = timeline.indexOfRoll(number + 1); index < end; ++index)
            apply(state, timeline[index].step);
        const Record& record = timeline[start];
        const Dice dice = std::get<Roll>(record.step.action).dice;
        const QString partner = record.partner == kNobody ? QString() : u" & "_s + nameOf(record.partner);
        QStringList row{toText(number), textCell(nameOf(record.actor) + partner), toText(dice.first),
                        toText(dice.second)};
        for (const PlayerId id : columns)
            row << (id < state.playerCount() ? toText(state.player(id).points) : QString());
        csv += dialect.row(row);
    }
    return csv;
}

} // namespace tablemate
