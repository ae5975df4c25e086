#pragma once

#include <QObject>

class QDBusVariant;

namespace tablemate::ui {

/// Whether the desktop is dark. Create it before the application's own palette is set.
class SystemTheme : public QObject {
    Q_OBJECT

public:
    explicit SystemTheme(QObject* parent);

    bool isDark() const { return dark_; }

Q_SIGNALS:
    void changed();

#ifdef TABLEMATE_PORTAL_THEME
private Q_SLOTS:
    void onPortalSetting(const QString& group, const QString& key, const QDBusVariant& value);
#endif

private:
    void watch();
    void setDark(bool dark);

    bool dark_;
};

} // namespace tablemate::ui
