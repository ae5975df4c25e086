#pragma once

class QWidget;

namespace tablemate::ui {

/// For someone who has never played.
void showPrimer(QWidget* parent);

} // namespace tablemate::ui
