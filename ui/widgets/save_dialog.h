#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace tablemate::ui {

/// Asks where to save a file, and calls `chosen` unless the user cancels. A name with no suffix gets that of
/// `suggestedName`, and no file is replaced unasked.
void askWhereToSave(QWidget* parent, const QString& kind, const QString& suggestedName,
                    const std::function<void(const QString& path)>& chosen);

} // namespace tablemate::ui
