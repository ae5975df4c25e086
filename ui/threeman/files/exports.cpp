#include "ui/threeman/files/exports.h"

#include "engine/base/files.h"
#include "engine/formats/threeman/score_csv.h"
#include "engine/scorekeeper/wording/event_csv.h"
#include "ui/platform/language.h"
#include "ui/threeman/files/notices.h"
#include "ui/threeman/screens/game_screen.h"
#include "ui/threeman/table/result_view.h"
#include "ui/widgets/save_dialog.h"

#include <QBuffer>
#include <QDate>
#include <QDir>
#include <QPointer>

namespace tablemate::ui {

using namespace threeman;

void Exports::scoreSheet(const GameScreen& screen) {
    save(screen, tr("Score sheet"), u"csv"_s,
         [&screen] { return scoreSheetCsv(screen.timeline(), CsvDialect(systemLocale())); });
}

void Exports::events(const GameScreen& screen) {
    save(screen, tr("Every event"), u"csv"_s,
         [&screen] { return eventCsv(screen.timeline(), CsvDialect(systemLocale())); });
}

void Exports::picture(const GameScreen& screen) {
    save(screen, tr("Picture of the result"), u"png"_s, [&screen] {
        QBuffer png;
        ResultView::picture(screen.timeline()).save(&png, "PNG");
        return png.data();
    });
}

void Exports::gameCopy(const LiveGame& game) {
    save(game, tr("Three Man game"), u"threeman"_s, [&game] { return game.saving().content(); });
}

void Exports::moveGame(LiveGame& game) {
    save(
        game, tr("Three Man game"), u"threeman"_s, [&game] { return game.saving().content(); },
        [&game](const QString& path) { GameStore::continueIn(game, path); });
}

void Exports::save(const QObject& source, const QString& kind, const QString& suffix,
                   const std::function<QByteArray()>& content, const std::function<void(const QString&)>& afterwards) {
    const QString name = fillIn(u"three-man-%1.%2"_s, QDate::currentDate().toString(Qt::ISODate), suffix);
    askWhereToSave(notices_.parentWidget(), kind, name, [=, this, alive = QPointer(&source)](const QString& path) {
        if (alive == nullptr)
            return;
        const bool inUse = GameFile(path).isOpenElsewhere();
        const QString error = inUse ? tr("That game is being played") : writeFile(path, content());
        const QString shown = QDir::toNativeSeparators(path);
        notices_.say(error.isEmpty() ? fillIn(tr("Saved as %1"), shown)
                                     : fillIn(tr("%1 was not saved: %2."), shown, error));
        if (error.isEmpty() && afterwards)
            notices_.reportingErrors(path, [&] { afterwards(path); });
    });
}

} // namespace tablemate::ui
