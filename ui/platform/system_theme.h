#pragma once

#include <QObject>

#include <optional>

class QDBusVariant;

namespace tablemate::ui {

/// Whether the desktop is dark. Create it before the application's own palette is set.
class SystemTheme : public QObject {
    Q_OBJECT

public:
    explicit SystemTheme(QObject* parent);

    bool isDark() const { return desktopPrefersDark_.value_or(qtThinksDark_); }

Q_SIGNALS:
    void changed();

#ifdef QT_DBUS_LIB
private Q_SLOTS:
    void onPortalSetting(const QString& group, const QString& key, const QDBusVariant& value);
#endif

private:
    void watchDesktop();
    void setDesktopPreference(std::optional<bool> prefersDark);

    bool qtThinksDark_;
    std::optional<bool> desktopPrefersDark_; ///< It is empty if the desktop does not say.
};

} // namespace tablemate::ui
