#include "ui/common/system_theme.h"

#include "formats/text.h"

#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>
#include <QTimer>

#ifdef TABLEMATE_PORTAL_THEME
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#endif

namespace tablemate::ui {

SystemTheme::SystemTheme(QObject* parent)
    : QObject(parent), dark_(QGuiApplication::palette().window().color().lightness() < 128) {
    watch();
}

void SystemTheme::setDark(bool dark) {
    if (std::exchange(dark_, dark) != dark)
        Q_EMIT changed();
}

#ifdef TABLEMATE_PORTAL_THEME

// Qt 6.4 cannot tell the colour scheme, so the desktop portal is asked, once the window is up.
void SystemTheme::watch() {
    QTimer::singleShot(0, this, [this] {
        const QString service = u"org.freedesktop.portal.Desktop"_s;
        const QString path = u"/org/freedesktop/portal/desktop"_s;
        const QString interface = u"org.freedesktop.portal.Settings"_s;
        QDBusConnection bus = QDBusConnection::sessionBus();
        if (!bus.isConnected())
            return;
        bus.connect(service, path, interface, u"SettingChanged"_s, this,
                    SLOT(onPortalSetting(QString, QString, QDBusVariant)));
        QDBusMessage read = QDBusMessage::createMethodCall(service, path, interface, u"Read"_s);
        read << u"org.freedesktop.appearance"_s << u"color-scheme"_s;
        auto* call = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
        connect(call, &QDBusPendingCallWatcher::finished, this, [this, call, read] {
            if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
                onPortalSetting(read.arguments().at(0).toString(), read.arguments().at(1).toString(),
                                reply.value().variant().value<QDBusVariant>());
            call->deleteLater();
        });
    });
}

void SystemTheme::onPortalSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    constexpr uint kPrefersDark = 1;
    if (group == "org.freedesktop.appearance"_L1 && key == "color-scheme"_L1)
        setDark(value.variant().toUInt() == kPrefersDark);
}

#else

void SystemTheme::watch() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto follow = [this](Qt::ColorScheme scheme) {
        if (scheme != Qt::ColorScheme::Unknown)
            setDark(scheme == Qt::ColorScheme::Dark);
    };
    follow(QGuiApplication::styleHints()->colorScheme());
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, follow);
#endif
}

#endif

} // namespace tablemate::ui
