#pragma once

#include "app/console.h"

namespace tablemate {

/// `arguments` starts with the program's name and leaves out the command's.
ExitStatus runWaits(const QStringList& arguments);
ExitStatus runScore(const QStringList& arguments);
ExitStatus runHistory(const QStringList& arguments);

} // namespace tablemate
