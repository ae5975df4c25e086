#include "ui/threeman/exports.h"

#include "formats/files.h"
#include "formats/score_csv.h"
#include "ui/threeman/table/result_view.h"

#include <QBuffer>
#include <QDate>
#include <QFileDialog>
#include <QStandardPaths>

namespace tablemate::ui {

using namespace threeman;

namespace {

void saveAs(QWidget* parent, const QString& kind, const QString& suffix, const QByteArray& content,
            const Exports::Done& done) {
    auto* dialog = new QFileDialog(parent, kind, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                                   fillIn(u"%1 (*.%2)"_s, kind, suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(fillIn(u"three-man-%1.%2"_s, QDate::currentDate().toString(Qt::ISODate), suffix));
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [content, done](const QString& path) {
        const bool inUse = GameFile(path).isOpenElsewhere();
        done(path, inUse ? Exports::tr("That game is being played") : writeFile(path, content));
    });
    dialog->open();
}

} // namespace

void Exports::scoreSheet(QWidget* parent, const Timeline& timeline, const Done& done) {
    saveAs(parent, tr("Score sheet"), u"csv"_s, scoreSheetCsv(timeline), done);
}

void Exports::picture(QWidget* parent, const Timeline& timeline, const Done& done) {
    QBuffer png;
    ResultView::picture(timeline).save(&png, "PNG");
    saveAs(parent, tr("Picture of the result"), u"png"_s, png.data(), done);
}

void Exports::gameCopy(QWidget* parent, const LiveGame& game, const Done& done) {
    saveAs(parent, tr("Three Man game"), u"threeman"_s, game.file().content(), done);
}

} // namespace tablemate::ui
