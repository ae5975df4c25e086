#pragma once

#include "threeman/history.h"

#include <QByteArrayView>

namespace tablemate {

/// Reads the line of a typed roll or a common pick, if it is exactly as Tablemate writes one. Most lines of a game are,
/// and the JSON reader would take most of the time of opening over them. Any other line is left to that reader.
std::optional<threeman::Entry> readPlainLine(QByteArrayView line);

} // namespace tablemate
