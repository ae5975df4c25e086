#pragma once

#include "engine/base/text.h"

#include <QByteArray>
#include <QCommandLineParser>
#include <QFile>

#include <cstdio>
#include <optional>

namespace tablemate {

/// Gives the program standard streams that pass bytes unchanged. On Windows, a program with a window has none unless
/// it joins the console that started it. Call it before the application object is made.
void openStandardStreams();

/// Returns false for a Windows program that was started from no console.
bool isConnected(std::FILE* stream);

/// Opens standard input so that each line can be read as it arrives, zero bytes and all. Returns whether it could.
bool openStandardInput(QFile& file);
/// Writes UTF-8, so that a console shows it rightly whatever its code page.
void writeText(std::FILE* stream, const QByteArray& text);

enum ExitStatus : std::uint8_t { Success = 0, BadInput = 1, WrongCall = 2 };

void printOut(const QByteArray& bytes);
void printLine(const QString& line);

/// What was printed while there was no console to show it, as after a double click on Windows.
QString takeUnseenText();

/// Says whether something printed has been lost, as on a full disk. Buffered output counts only once it is flushed.
bool outputHasFailed();

/// Prints the message to standard error, after the program's name.
void complain(const QString& message);
ExitStatus wrongCall(const QString& message);

/// Adds --help and --version, then parses. Returns the exit status if the program has nothing more to do.
std::optional<ExitStatus> parseArguments(QCommandLineParser& parser, const QStringList& arguments);

} // namespace tablemate
