#pragma once

#include <QCoreApplication>
#include <QEventLoop>
#include <QTimer>

namespace tablemate::bench {

inline void paintNow() {
    QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
}

inline void runEventLoop(int time) {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace tablemate::bench
