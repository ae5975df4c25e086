#pragma once

class QWidget;

namespace tablemate::ui {

/// Opens the Classic rules as one picture.
void showHowToPlay(QWidget* parent);

} // namespace tablemate::ui
