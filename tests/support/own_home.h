#pragma once

#include <QTemporaryDir>

#include <array>

namespace tablemate::test {

/// Every variable through which some system finds a place for the user's files.
inline constexpr std::array kHomeVariables{"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME",
                                           "XDG_RUNTIME_DIR"};
inline constexpr std::array kTempVariables{"TMPDIR", "TMP", "TEMP"};

/// Points this process, and those it starts, away from the user's files and desktop.
inline void useOwnHome() {
    static const QTemporaryDir home;
    for (const char* variable : kHomeVariables)
        qputenv(variable, QFile::encodeName(home.path()));
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
}

} // namespace tablemate::test
