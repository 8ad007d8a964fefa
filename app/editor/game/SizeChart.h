#pragma once

#include "io/export/GamePacker.h"

#include <QWidget>

namespace diorama {

/// Such as "412 KB", in thousands of bytes.
Message sizeText(std::size_t bytes);

/// A labelled bar for each part of a download.
class SizeChart final : public QWidget {
public:
    SizeChart();

    void present(const std::vector<SizeShare>& shares);
};

} // namespace diorama
