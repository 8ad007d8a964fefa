#include "widgets/forms/AssetChooser.h"

#include "engine/core/Text.h"
#include "engine/edit/AssetLabel.h"
#include "io/kinds/AssetTypes.h"
#include "io/project/editor/assets/StockLibrary.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/SearchPopup.h"
#include "widgets/forms/ThumbnailGrid.h"

#include <QMenu>

namespace diorama {

Value chooseAsset(QWidget& anchor, const PropertySpec& spec, Assets& assets, const Value& present) {
    std::vector<std::string> values{""};
    std::vector<ThumbnailGrid::Item> items{{shown(Message::tr("None")), [] { return themedIcon("close"); }}};
    // A spec with choices offers only those, whether their files are there or not.
    std::vector<std::string> paths = spec.choices.empty() ? assets.list(spec.folder) : std::vector<std::string>();
    std::ranges::transform(spec.choices, std::back_inserter(paths), &Choice::key);
    // Whatever was imported as a plain texture or sound can serve as a sky or as music too.
    if (const std::size_t slash = spec.folder.find('/');
        spec.choices.empty() && !spec.relativeToFolder && slash != std::string::npos) {
        std::ranges::copy_if(
            assets.list(spec.folder.substr(0, slash)), std::back_inserter(paths), [&](const std::string& path) {
                return isOwnFile(path) && path.find('/', slash + 1) == std::string::npos && !isCompanion(assets, path);
            });
    }
    std::ranges::stable_partition(paths, isOwnFile);
    for (const std::string& path : paths) {
        const std::string lower = lowerCase(path);
        const bool wanted = std::ranges::any_of(spec.endings, [&](auto& ending) { return lower.ends_with(ending); });
        if ((wanted || spec.endings.empty()) && !lower.ends_with(brightMaskEnding)) {
            values.push_back(spec.relativeToFolder ? path.substr(spec.folder.size() + 1) : path);
            items.push_back({shown(assetLabel(path)), [&assets, path] { return assetThumbnail(assets, path); },
                             fromUtf8(path.substr(path.find('/') + 1))});
        }
    }
    QMenu popup;
    auto* grid = new ThumbnailGrid;
    grid->setItems(std::move(items));
    grid->setFixedSize(400, 340);
    const auto isPresent = [&](const std::string& value) {
        // A tank level may name a file without its ending.
        return lowerCase(value) == lowerCase(present.text()) ||
               (!present.text().empty() && baseName(value) == present.text());
    };
    Value chosen;
    fillSearchPopup(popup, grid, static_cast<int>(std::ranges::find_if(values, isPresent) - values.begin()),
                    [&](int row) { chosen = values[row]; });
    popup.exec(anchor.mapToGlobal(anchor.rect().bottomLeft()));
    return chosen;
}

} // namespace diorama
