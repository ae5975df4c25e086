#pragma once

#include "engine/majan/practice.h"

#include <QStringList>

class QWidget;

namespace tablemate::ui {

class Trainer;

/// These are in the order of their enums.
QStringList questionNames();
QStringList difficultyNames();

/// "80%", or a dash before the first answer.
QString accuracyText(majan::Tally tally);

/// "3 right, 1 wrong, score 2"
QString roundText(const Trainer& trainer);

/// Accuracy and best rounds by level, with a reset that can be taken back while the sheet is open.
void showPracticeScores(QWidget* parent, Trainer& trainer);

} // namespace tablemate::ui
