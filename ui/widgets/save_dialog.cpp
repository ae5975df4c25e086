#include "ui/widgets/save_dialog.h"

#include "ui/widgets/form_dialog.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace tablemate::ui {
namespace {

struct SaveText {
    Q_DECLARE_TR_FUNCTIONS(SaveText)
};

void askToReplace(QWidget* parent, const QString& path, const std::function<void(const QString&)>& chosen) {
    auto* question = new FormDialog(parent, fillIn(SaveText::tr("Replace %1?"), QFileInfo(path).fileName()),
                                    SaveText::tr("Replace"));
    question->addRow(makeParagraph(SaveText::tr("A file of this name is already there. What it holds would be lost.")));
    question->openWith([path, chosen] { chosen(path); });
    question->confirmButton().setDefault(false); // The Enter that chose the name must not answer this too.
    question->confirmButton().setAutoDefault(false);
    question->setFocus();
}

} // namespace

void askWhereToSave(QWidget* parent, const QString& kind, const QString& suggestedName,
                    const std::function<void(const QString&)>& chosen) {
    const QString suffix = QFileInfo(suggestedName).suffix();
    auto* dialog = new QFileDialog(parent, kind, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                                   fillIn(u"%1 (*.%2)"_s, kind, suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggestedName);
    // Not setDefaultSuffix(): with a native dialog, that adds the suffix after the question about replacing.
    const auto complete = [parent, suffix, chosen](const QString& typed) {
        const QString path = QFileInfo(typed).suffix().isEmpty() ? typed + u'.' + suffix : typed;
        if (path != typed && QFileInfo::exists(path))
            askToReplace(parent, path, chosen);
        else
            chosen(path);
    };
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, complete, Qt::QueuedConnection);
    dialog->open();
}

} // namespace tablemate::ui
