#pragma once

#include <QByteArray>

namespace tablemate {

/// Call it before any regular expression is used. Qt's compiled ones keep a stack in a thread_local, which MinGW's
/// runtime frees before running its destructor. The program could then hang on exit.
inline void avoidMinGwThreadFault() {
#ifdef __MINGW32__
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
}

} // namespace tablemate
