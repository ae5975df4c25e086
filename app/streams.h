#pragma once

#include <QByteArray>

#include <cstdio>

namespace tablemate {

/// Gives the program standard streams that pass bytes unchanged. On Windows, a program with a window has none unless
/// it joins the console that started it. Call it before the application object is made.
void openStandardStreams();

/// False for a Windows program that was started from no console.
bool isConnected(std::FILE* stream);

/// Writes UTF-8, so that a console shows it rightly whatever its code page.
void writeText(std::FILE* stream, const QByteArray& text);

} // namespace tablemate
