#include "ui/threeman/files/exports.h"

#include "engine/base/files.h"
#include "engine/formats/threeman/score_csv.h"
#include "engine/scorekeeper/wording/event_csv.h"
#include "ui/platform/language.h"
#include "ui/threeman/files/notices.h"
#include "ui/threeman/table/result_view.h"
#include "ui/widgets/save_dialog.h"

#include <QBuffer>
#include <QDate>
#include <QDir>
#include <QPointer>

namespace tablemate::ui {

using namespace threeman;

void Exports::scoreSheet(const Timeline& timeline) {
    save(tr("Score sheet"), u"csv"_s, scoreSheetCsv(timeline, CsvDialect(systemLocale())));
}

void Exports::events(const Timeline& timeline) {
    save(tr("Every event"), u"csv"_s, eventCsv(timeline, CsvDialect(systemLocale())));
}

void Exports::picture(const Timeline& timeline) {
    QBuffer png;
    ResultView::picture(timeline).save(&png, "PNG");
    save(tr("Picture of the result"), u"png"_s, png.data());
}

void Exports::gameCopy(const LiveGame& game) {
    save(tr("Three Man game"), u"threeman"_s, game.saving().content());
}

void Exports::moveGame(LiveGame& game) {
    save(tr("Three Man game"), u"threeman"_s, game.saving().content(), [moved = QPointer(&game)](const QString& path) {
        if (moved != nullptr)
            GameStore::continueIn(*moved, path);
    });
}

void Exports::save(const QString& kind, const QString& suffix, const QByteArray& content,
                   const std::function<void(const QString&)>& afterwards) {
    const QString name = fillIn(u"three-man-%1.%2"_s, QDate::currentDate().toString(Qt::ISODate), suffix);
    askWhereToSave(notices_.parentWidget(), kind, name, [this, content, afterwards](const QString& path) {
        const bool inUse = GameFile(path).isOpenElsewhere();
        const QString error = inUse ? tr("That game is being played") : writeFile(path, content);
        const QString shown = QDir::toNativeSeparators(path);
        notices_.say(error.isEmpty() ? fillIn(tr("Saved as %1"), shown)
                                     : fillIn(tr("%1 was not saved: %2."), shown, error));
        if (error.isEmpty() && afterwards)
            notices_.reportingErrors(path, [&] { afterwards(path); });
    });
}

} // namespace tablemate::ui
