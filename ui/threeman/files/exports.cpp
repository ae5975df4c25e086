#include "ui/threeman/files/exports.h"

#include "engine/base/files.h"
#include "engine/scorekeeper/stats/tally.h"
#include "engine/scorekeeper/wording/game_csv.h"
#include "ui/platform/language.h"
#include "ui/threeman/files/notices.h"
#include "ui/threeman/table/result_card.h"

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QPointer>

namespace tablemate::ui {

using namespace threeman;

Exports::Export Exports::copyOf(const LiveGame& game) {
    return {{tr("Copy of the game"), u"threeman"_s}, [&game] { return game.saving().content(); }};
}

void Exports::choose(const QObject& source, const Timeline& timeline, const std::function<QString()>& evening,
                     const LiveGame* live) {
    const auto picture = [&timeline, evening] {
        QBuffer png;
        ResultCard(timeline).picture(evening()).save(&png, "PNG");
        return png.data();
    };
    const CsvDialect dialect(systemLocale(), systemListSeparator());
    QList<Export> exports{
        {{tr("Score sheet"), u"csv"_s}, [&timeline, dialect] { return scoreSheetCsv(timeline, dialect); }},
        {{tr("Every event"), u"csv"_s}, [&timeline, dialect] { return eventCsv(timeline, dialect); }},
        {{tr("Picture of the result"), u"png"_s}, picture}};
    if (live != nullptr)
        exports.prepend(copyOf(*live));
    save(source, exports);
}

void Exports::moveGame(LiveGame& game) {
    save(game, {copyOf(game)}, [&game](const QString& path) { GameStore::continueIn(game, path); });
}

void Exports::save(const QObject& source, const QList<Export>& exports,
                   const std::function<void(const QString&)>& afterwards) {
    QList<FileKind> kinds;
    for (const Export& each : exports)
        kinds << each.kind;
    const QString title = kinds.size() > 1 ? tr("Export a copy, a spreadsheet or a picture") : kinds.front().name;
    const QString name = u"three-man-"_s + eveningOf(QDateTime::currentMSecsSinceEpoch()).toString(Qt::ISODate);
    askWhereToSave(notices_.parentWidget(), title, kinds, name,
                   [=, this, alive = QPointer(&source)](const QString& path, qsizetype kind) {
                       if (alive == nullptr)
                           return;
                       const bool inUse = GameFile(path).isOpenElsewhere();
                       const QString error =
                           inUse ? tr("That game is being played") : writeFile(path, exports[kind].content());
                       const QString shown = QDir::toNativeSeparators(path);
                       notices_.showNotice(error.isEmpty() ? fillIn(tr("Saved as %1"), shown)
                                                           : fillIn(tr("%1 was not saved: %2."), shown, error));
                       if (error.isEmpty() && afterwards)
                           notices_.reportingErrors(path, [&] { afterwards(path); });
                   });
}

} // namespace tablemate::ui
