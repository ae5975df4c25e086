#pragma once

class QKeyEvent;

namespace tablemate::ui {

/// The Qt::Key that a press stands for. Where the layout gives a key no digit and no letter from A to Z, its place on
/// the keyboard counts: the unshifted digit row, the letter rows, and the keypad without NumLock.
int keyOf(const QKeyEvent& key);

/// The digit that a press stands for, in any script, or -1.
int digitOf(const QKeyEvent& key);

bool isKeypadWithoutNumLock(const QKeyEvent& key);

} // namespace tablemate::ui
