#include "engine/scorekeeper/wording/event_csv.h"

#include "engine/scorekeeper/wording/narration.h"

#include <QDateTime>

namespace tablemate::threeman {
namespace {

/// For filtering by, so never translated.
QString kindOf(const Event& event) {
    switch (event.kind) {
    case Event::Kind::Scored: return u"points"_s;
    case Event::Kind::Adjusted: return u"points by hand"_s;
    case Event::Kind::CaughtUp: return u"points for absence"_s;
    case Event::Kind::HatMoved: return u"hat moved"_s;
    case Event::Kind::PickAsked: return u"pick asked"_s;
    case Event::Kind::Handed: return u"dice handed"_s;
    case Event::Kind::Bounced: return u"dice bounced"_s;
    case Event::Kind::Reversed: return u"direction reversed"_s;
    case Event::Kind::Said: return u"read out"_s;
    case Event::Kind::NobodyHasHat: return event.rule->needsThreeMan() ? u"no 3-man"_s : u"no holder"_s;
    case Event::Kind::TitleMoved: return u"title moved"_s;
    case Event::Kind::DicePassed: return u"dice passed"_s;
    case Event::Kind::Waived: return u"points waived"_s;
    }
    return {};
}

QStringList stepCells(const Record& record, const Narrator& narrator) {
    const auto* roll = std::get_if<Roll>(&record.step.action);
    const Time time = record.step.time;
    return {toText(record.roll),
            time == 0 ? QString() : QDateTime::fromMSecsSinceEpoch(time).toString(u"yyyy-MM-dd HH:mm:ss"),
            textCell(narrator.title(record)), roll != nullptr ? toText(roll->dice.first) : QString(),
            roll != nullptr ? toText(roll->dice.second) : QString()};
}

} // namespace

QByteArray eventCsv(const Timeline& timeline, const CsvDialect& dialect) {
    const Narrator narrator(timeline.state());
    QByteArray csv =
        kCsvStart + dialect.row(u"Roll,Time,Entry,Die 1,Die 2,Event,Rule,Player,Points,Total,Reason"_s.split(u','));
    std::vector<Points> totals(timeline.state().players.size());
    for (int index = 0; index < timeline.size(); ++index) {
        const Record& record = timeline[index];
        if (record.step.role == Role::SteersOnly)
            continue;
        const QStringList step = stepCells(record, narrator);
        if (record.events.empty())
            csv += dialect.row(step + QStringList(5) + QStringList{textCell(narrator.reasons(record))});
        for (const Beat& beat : narrator.beats(record)) {
            for (const Event& event : beat.events) {
                QStringList row = step;
                row << kindOf(event) << textCell(event.rule ? toText(event.rule->name) : QString())
                    << textCell(event.player == kNobody ? QString() : narrator.name(event.player));
                if (event.changesPoints())
                    row << toText(event.points)
                        << toText(totals[static_cast<std::size_t>(event.player)] += event.points);
                else
                    row << QString() << QString();
                csv += dialect.row(row << textCell(beat.text));
            }
        }
    }
    return csv;
}

} // namespace tablemate::threeman
