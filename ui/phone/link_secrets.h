#pragma once

#include <QString>

#include <optional>

namespace tablemate::phone {

enum class Access : std::uint8_t { Watch, Play };

/// 128 bits from the system's generator, as 22 characters that are safe in a link.
QString randomName();

/// The secret part of each link.
struct LinkSecrets {
    QString watch = randomName();
    QString play = randomName();

    /// False for keys from damaged settings.
    bool areSound() const;
    /// Takes the same time however much of a wrong key is right.
    std::optional<Access> accessBy(const QString& key) const;
};

} // namespace tablemate::phone
