#pragma once

#include <QList>
#include <QString>

#include <functional>

class QWidget;

namespace tablemate::ui {

struct FileKind {
    QString name;
    QString suffix;
};

/// Asks where to save a file and of which kind, and calls `chosen` unless the user cancels. A name with no suffix gets
/// its kind's, a suffix that was typed chooses its kind, and no file is replaced unasked.
void askWhereToSave(QWidget* parent, const QString& title, const QList<FileKind>& kinds, const QString& suggestedName,
                    const std::function<void(const QString& path, qsizetype kind)>& chosen);

} // namespace tablemate::ui
