#pragma once

#include <QWidget>

#include <functional>

namespace tablemate::ui {

/// Famous shapes, a line on each. `open` is given the one that is chosen.
void showGallery(QWidget* parent, const std::function<void(const std::vector<int>&)>& open);

} // namespace tablemate::ui
