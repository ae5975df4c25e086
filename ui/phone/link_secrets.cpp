#include "ui/phone/link_secrets.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <array>

namespace tablemate::phone {
namespace {

bool isSameSecret(const QString& one, const QString& other) {
    if (one.size() != other.size())
        return false;
    int differences = 0;
    for (qsizetype index = 0; index < one.size(); ++index)
        differences |= one[index].unicode() ^ other[index].unicode();
    return differences == 0;
}

} // namespace

QString randomName() {
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    const QByteArray bytes(reinterpret_cast<const char*>(bits.data()), sizeof bits);
    return QString::fromLatin1(bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
}

bool LinkSecrets::areSound() const {
    static const QRegularExpression form(QRegularExpression::anchoredPattern(u"[A-Za-z0-9_-]{22}"));
    return watch.contains(form) && play.contains(form) && watch != play;
}

std::optional<Access> LinkSecrets::accessBy(const QString& key) const {
    const bool watches = isSameSecret(key, watch);
    if (isSameSecret(key, play))
        return Access::Play;
    return watches ? std::optional(Access::Watch) : std::nullopt;
}

} // namespace tablemate::phone
