#pragma once

#include "engine/base/text.h"

#include <QJsonArray>
#include <QJsonObject>

#include <limits>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

/// Strict conversion between structs and JSON. A struct lists its fields once, for reading and writing both:
///
///     template <> struct Schema<Point> { static void fields(auto& io, auto& p) { io("x", p.x); io("y", p.y); } };
///
/// An enum's schema has `nameOf()` instead, a switch with no default. Each alternative of a variant adds a `kName`,
/// which is saved as "type". So a new value or alternative does not compile until it has a name. Unknown keys are
/// ignored.
namespace tablemate::json {

template <typename T>
struct Schema;

/// The saved name of an enum's value, or of a variant's alternative.
using Name = QLatin1StringView;

/// These throw InputError.
[[noreturn]] void refuseField(const char* key);
qint64 readInteger(const QJsonValue& value, qint64 limit, const char* key);
[[noreturn]] void refuseName(const QJsonValue& value, const char* key);

/// Returns nothing unless the text is one JSON object, in which no character was lost to another encoding.
std::optional<QJsonObject> parseObject(const QByteArray& text);

/// One line with its newline, in ASCII so that no editor's choice of encoding can change it.
QByteArray toLine(const QJsonObject& object);

template <typename T>
concept Variant = requires { sizeof(std::variant_size<T>); };
template <typename T>
concept List = std::same_as<T, std::vector<typename T::value_type>>;
template <typename T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;
template <typename T>
concept Shared = std::same_as<T, std::shared_ptr<typename T::element_type>>;

template <typename T>
QJsonValue encode(const T& value);
template <typename T>
T decode(const QJsonValue& value, const char* key);

struct Writer {
    QJsonObject object;

    void operator()(const char* key, const auto& value) { object.insert(QLatin1StringView(key), encode(value)); }

    /// Text that the game needs to be there.
    void required(const char* key, const std::string& text) { (*this)(key, text); }

    /// Leaves the key out if its value is false, zero or empty.
    template <typename T>
    void optional(const char* key, const T& value) {
        if (value != T{})
            (*this)(key, value);
    }
};

struct Reader {
    const QJsonObject object;

    template <typename T>
    void operator()(const char* key, T& value) const {
        value = decode<T>(object.value(QLatin1StringView(key)), key);
    }

    /// Format 1 saved a text of only U+FEFF as an empty one.
    void required(const char* key, std::string& text) const {
        (*this)(key, text);
        if (text.empty())
            text.push_back('?');
    }

    template <typename T>
    void optional(const char* key, T& value) const {
        const QJsonValue saved = object.value(QLatin1StringView(key));
        value = saved.isUndefined() ? T{} : decode<T>(saved, key);
    }
};

template <typename T>
QJsonValue encode(const T& value) {
    if constexpr (std::same_as<T, Name> || std::same_as<T, bool>) {
        return value;
    } else if constexpr (std::same_as<T, char>) {
        return QString(QLatin1Char(value));
    } else if constexpr (std::integral<T>) {
        return static_cast<qint64>(value);
    } else if constexpr (std::same_as<T, std::string>) {
        return toText(value);
    } else if constexpr (std::is_enum_v<T>) {
        return encode(Schema<T>::nameOf(value));
    } else if constexpr (Optional<T>) {
        return value ? encode(*value) : QJsonValue();
    } else if constexpr (Shared<T>) {
        return encode(*value);
    } else if constexpr (List<T>) {
        QJsonArray array;
        for (const auto& item : value)
            array.append(encode(item));
        return array;
    } else if constexpr (Variant<T>) {
        const auto withType = [&]<typename Held>(const Held& held) {
            Writer writer{encode(held).toObject()};
            writer("type", Schema<Held>::kName);
            return writer.object;
        };
        return std::visit(withType, value);
    } else {
        Writer writer;
        if constexpr (!std::is_empty_v<T>)
            Schema<T>::fields(writer, value);
        return writer.object;
    }
}

inline bool isNamed(const QString& text, Name name) {
    return !name.isNull() && text == name;
}

template <typename T>
T decodeEnum(const QJsonValue& value, const char* key) {
    const QString text = value.toString();
    for (int number = 0; number <= std::numeric_limits<std::underlying_type_t<T>>::max(); ++number)
        if (isNamed(text, Schema<T>::nameOf(static_cast<T>(number))))
            return static_cast<T>(number);
    refuseName(value, key);
}

template <typename T, std::size_t kIndex = 0>
T decodeAlternative(const QString& type, const QJsonValue& value, const char* key) {
    if constexpr (kIndex == std::variant_size_v<T>) {
        refuseName(value["type"_L1], "type");
    } else {
        using Held = std::variant_alternative_t<kIndex, T>;
        if (isNamed(type, Schema<Held>::kName))
            return decode<Held>(value, key);
        return decodeAlternative<T, kIndex + 1>(type, value, key);
    }
}

template <typename T>
T decode(const QJsonValue& value, const char* key) {
    const auto require = [key](bool met) {
        if (!met)
            refuseField(key);
    };
    if constexpr (std::same_as<T, bool>) {
        require(value.isBool());
        return value.toBool();
    } else if constexpr (std::same_as<T, char>) {
        require(value.toString().size() == 1);
        return value.toString().front().toLatin1();
    } else if constexpr (std::integral<T>) {
        return static_cast<T>(readInteger(value, std::numeric_limits<T>::max(), key));
    } else if constexpr (std::same_as<T, std::string>) {
        require(value.isString());
        return value.toString().toStdString();
    } else if constexpr (std::is_enum_v<T>) {
        return decodeEnum<T>(value, key);
    } else if constexpr (Optional<T>) {
        return decode<typename T::value_type>(value, key);
    } else if constexpr (Shared<T>) {
        using Element = std::remove_const_t<typename T::element_type>;
        return std::make_shared<Element>(decode<Element>(value, key));
    } else if constexpr (List<T>) {
        require(value.isArray());
        const QJsonArray array = value.toArray();
        T items;
        for (const auto& item : array)
            items.push_back(decode<typename T::value_type>(item, key));
        return items;
    } else if constexpr (Variant<T>) {
        return decodeAlternative<T>(value["type"_L1].toString(), value, key);
    } else {
        require(value.isObject());
        T result;
        if constexpr (!std::is_empty_v<T>) {
            const Reader reader{value.toObject()};
            Schema<T>::fields(reader, result);
        }
        return result;
    }
}

} // namespace tablemate::json
