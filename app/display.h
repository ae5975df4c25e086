#pragma once

#include <QApplication>

#include <memory>

namespace tablemate {

/// Connects to the display. Where Qt would abort for lack of one, this says so and exits with status 1.
std::unique_ptr<QApplication> connectToDisplay(int& argc, char** argv);

/// Puts what no console could show into a message box.
void showUnseenText();

} // namespace tablemate
