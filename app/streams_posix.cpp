#include "app/streams.h"

namespace tablemate {

void openStandardStreams() {}

bool isConnected(std::FILE*) {
    return true;
}

void writeText(std::FILE* stream, const QByteArray& text) {
    std::fwrite(text.constData(), 1, static_cast<std::size_t>(text.size()), stream);
}

} // namespace tablemate
