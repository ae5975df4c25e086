#pragma once

class QWidget;

namespace tablemate::ui {

/// What stands in place of the answers until there is a hand: a picture of a winning one.
QWidget* makeWelcome();

/// For someone who has never played.
void showPrimer(QWidget* parent);

} // namespace tablemate::ui
