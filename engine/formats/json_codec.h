#pragma once

#include "formats/text.h"

#include <QJsonArray>
#include <QJsonObject>

#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

/// Strict conversion between structs and JSON. A struct lists its fields once, for reading and writing both:
///
///     template <> struct Schema<Point> { static void fields(auto& io, auto& p) { io("x", p.x); io("y", p.y); } };
///
/// The schema of an enum or variant gives `names` instead, in declaration order. Unknown keys are ignored.
namespace tablemate::json {

template <typename T>
struct Schema;

/// These throw InputError.
[[noreturn]] void refuseField(const char* key);
qint64 readInteger(const QJsonValue& value, qint64 limit, const char* key);
std::size_t readName(const QJsonValue& value, std::span<const char* const> names, const char* key);

/// Nothing unless the text is one JSON object.
std::optional<QJsonObject> parseObject(const QByteArray& text);

/// One line with its newline, in ASCII so that no editor's choice of encoding can change it.
QByteArray toLine(const QJsonObject& object);

template <typename T>
concept Variant = requires { std::variant_size<T>::value; };
template <typename T>
concept List = std::same_as<T, std::vector<typename T::value_type>>;
template <typename T>
concept Shared = std::same_as<T, std::shared_ptr<typename T::element_type>>;

template <typename T>
QJsonValue encode(const T& value);
template <typename T>
T decode(const QJsonValue& value, const char* key);

struct Writer {
    QJsonObject object;

    void operator()(const char* key, const auto& value) { object.insert(QLatin1StringView(key), encode(value)); }

    /// Left out when false or zero.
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

    void optional(const char* key, auto& value) const {
        if (object.contains(QLatin1StringView(key)))
            (*this)(key, value);
    }
};

template <typename T>
QJsonValue encode(const T& value) {
    if constexpr (std::same_as<T, bool>) {
        return value;
    } else if constexpr (std::same_as<T, char>) {
        return QString(QLatin1Char(value));
    } else if constexpr (std::integral<T>) {
        return static_cast<qint64>(value);
    } else if constexpr (std::same_as<T, std::string>) {
        return toText(value);
    } else if constexpr (std::is_enum_v<T>) {
        return QLatin1StringView(Schema<T>::names.at(static_cast<std::size_t>(value)));
    } else if constexpr (Shared<T>) {
        return encode(*value);
    } else if constexpr (List<T>) {
        QJsonArray array;
        for (const auto& item : value)
            array.append(encode(item));
        return array;
    } else if constexpr (Variant<T>) {
        QJsonObject object = std::visit([](const auto& held) { return encode(held).toObject(); }, value);
        object.insert("type"_L1, QLatin1StringView(Schema<T>::names.at(value.index())));
        return object;
    } else {
        Writer writer;
        if constexpr (!std::is_empty_v<T>)
            Schema<T>::fields(writer, value);
        return writer.object;
    }
}

template <typename T, std::size_t kIndex = 0>
T decodeAlternative(std::size_t index, const QJsonValue& value, const char* key) {
    if constexpr (kIndex + 1 < Schema<T>::names.size())
        if (index != kIndex)
            return decodeAlternative<T, kIndex + 1>(index, value, key);
    return decode<std::variant_alternative_t<kIndex, T>>(value, key);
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
        return static_cast<T>(readName(value, Schema<T>::names, key));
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
        return decodeAlternative<T>(readName(value["type"_L1], Schema<T>::names, "type"), value, key);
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
