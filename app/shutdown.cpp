#include "app/shutdown.h"

#include "app/console.h"

#include <QGuiApplication>
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <cstdlib>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace tablemate {
namespace {

Shutdown* pendingShutdown = nullptr;

} // namespace

Shutdown::Shutdown(threeman::GameStore& store) : store_(store) {
    quitOnSignals();
#ifndef QT_NO_SESSIONMANAGER
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &Shutdown::rescue);
#endif
    // Qt calls exit() when the connection to the display breaks.
    pendingShutdown = this;
    std::atexit([] {
        if (pendingShutdown != nullptr)
            pendingShutdown->rescue();
    });
}

Shutdown::~Shutdown() {
    pendingShutdown = nullptr;
    rescue();
}

void Shutdown::rescue() {
    for (const QString& line : store_.rescue())
        complain(line);
}

void Shutdown::quitOnSignals() {
#ifdef Q_OS_UNIX
    // A handler may do almost nothing, so it only wakes the event loop through a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    connect(new QSocketNotifier(ends[0], QSocketNotifier::Read, this), &QSocketNotifier::activated, this,
            [] { QCoreApplication::exit(Success); });
    for (const int number : {SIGTERM, SIGHUP, SIGINT})
        if (std::signal(number, [](int) { std::ignore = write(ends[1], "!", 1); }) == SIG_IGN)
            std::signal(number, SIG_IGN); // As under nohup.
#endif
}

} // namespace tablemate
