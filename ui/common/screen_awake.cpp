#include "ui/common/screen_awake.h"

#include "formats/text.h"

#include <QTimer>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#endif

namespace tablemate::ui {

ScreenAwake::~ScreenAwake() {
    wanted_ = false;
    settle();
}

void ScreenAwake::setWanted(bool wanted) {
    // Later, because connecting to the bus must not hold up the first frame.
    if (std::exchange(wanted_, wanted) != wanted)
        QTimer::singleShot(200, this, &ScreenAwake::settle);
}

void ScreenAwake::settle() {
#ifdef QT_DBUS_LIB
    const auto call = [](const QString& method) {
        const QString name = u"org.freedesktop.ScreenSaver"_s;
        return QDBusMessage::createMethodCall(name, u"/org/freedesktop/ScreenSaver"_s, name, method);
    };
    if (!wanted_ && cookie_) {
        QDBusConnection::sessionBus().send(call(u"UnInhibit"_s) << *cookie_);
        cookie_.reset();
    } else if (wanted_ && !cookie_ && !asking_ && QDBusConnection::sessionBus().isConnected()) {
        asking_ = true;
        const QDBusMessage inhibit = call(u"Inhibit"_s) << u"tablemate"_s << tr("A game is in progress");
        auto* answer = new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(inhibit), this);
        connect(answer, &QDBusPendingCallWatcher::finished, this, [this, answer] {
            asking_ = false;
            answer->deleteLater();
            if (const QDBusPendingReply<uint> reply = *answer; reply.isValid()) {
                cookie_ = reply.value();
                settle();
            }
        });
    }
#endif
}

} // namespace tablemate::ui
