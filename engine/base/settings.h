#pragma once

#include <QTimer>
#include <QVariantMap>

namespace tablemate {

/// Small values in an INI file. A missing or damaged value reads as its default. Nothing here waits for a lock, and
/// what cannot be written is tried again until it can.
class Settings {
public:
    explicit Settings(QString path);
    ~Settings();
    Q_DISABLE_COPY_MOVE(Settings)

    int number(QAnyStringView key, int fallback = 0, int highest = 1'000'000'000) const;
    bool flag(QAnyStringView key) const { return number(key, 0, 1) == 1; }
    QVariant value(QAnyStringView key) const { return values_.value(key.toString()); }
    void set(QAnyStringView key, const QVariant& value);

    /// Writes now instead of soon, for a value that must survive a kill.
    void flush();

private:
    QString path_;
    QVariantMap values_;
    QVariantMap unwritten_;
    QTimer writeSoon_;
};

} // namespace tablemate
