#pragma once

#include "engine/base/text.h"

#include <QTimer>
#include <QVariantMap>

#include <functional>
#include <optional>

namespace tablemate {

/// A setting that is a text, a list of texts or bytes. It is empty by default.
template <typename T>
struct Setting {
    QString key;
};

/// A setting that is a count, a flag or an enum. It is saved as a number from 0 to `highest`.
template <typename T>
struct NumberSetting {
    QString key;
    T fallback{};
    T highest = static_cast<T>(1'000'000'000);
};

/// Small values in an INI file. A missing or damaged value reads as its default. Nothing here waits for a lock, and
/// what cannot be written is tried again until it can.
class Settings {
    Q_DECLARE_TR_FUNCTIONS(Settings)

public:
    explicit Settings(QString path);
    ~Settings();
    Q_DISABLE_COPY_MOVE(Settings)

    bool has(const Setting<QString>& setting) const { return values_.contains(setting.key); }
    template <typename T>
    T get(const Setting<T>& setting) const {
        return qvariant_cast<T>(values_.value(setting.key));
    }
    template <typename T>
    T get(const NumberSetting<T>& setting) const {
        return static_cast<T>(
            number(setting.key, static_cast<int>(setting.fallback), static_cast<int>(setting.highest)));
    }
    template <typename T>
    void set(const Setting<T>& setting, const std::type_identity_t<T>& value) {
        store(setting.key, value);
    }
    template <typename T>
    void set(const NumberSetting<T>& setting, std::type_identity_t<T> value) {
        store(setting.key, toText(static_cast<int>(value)));
    }

    /// Writes now instead of soon, for a value that must survive a kill. Returns the cause of a failure.
    QString flush();

    /// Takes in what other windows have saved in the group that has the key `member`, such as "majan/".
    void reread(const QString& member);
    /// Calls reread(), runs `change`, and writes at once. Use it for a value that builds on what is saved.
    void update(const QString& member, const std::function<void()>& change);

private:
    int number(const QString& key, int fallback, int highest) const;
    void store(const QString& key, const QVariant& value);

    QString path_;
    QVariantMap values_;
    QVariantMap unwritten_;
    QTimer writeSoon_;
};

/// A setting that holds something in play, such as a match, which another window may carry on. Whoever changes it
/// must call readNews() first, so that no window replaces it with an older copy.
class SharedSetting {
public:
    SharedSetting(Settings& settings, Setting<QString> setting) : settings_(settings), setting_(std::move(setting)) {}

    /// Returns the saved text if it is not the one that this object last read or wrote.
    std::optional<QString> readNews();
    /// Saves at once, along with any other settings that have changed.
    void write(const QString& text);

private:
    Settings& settings_;
    Setting<QString> setting_;
    QString known_;
};

} // namespace tablemate
