#include "widgets/forms/AssetChooser.h"

#include "engine/core/Text.h"
#include "engine/edit/AssetLabel.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/ThumbnailGrid.h"

#include <QMenu>
#include <QWidgetAction>

namespace diorama {

Value chooseAsset(QWidget& anchor, const PropertySpec& spec, Assets& assets) {
    std::vector<std::string> values{""};
    std::vector<ThumbnailGrid::Item> items{{shown(Message::tr("None")), [] { return themedIcon("close"); }}};
    // A spec with choices offers only those, whether their files are there or not.
    std::vector<std::string> paths = spec.choices.empty() ? assets.list(spec.folder) : std::vector<std::string>();
    std::ranges::transform(spec.choices, std::back_inserter(paths), &Choice::key);
    for (const std::string& path : paths) {
        const std::string lower = lowerCase(path);
        const bool wanted = std::ranges::any_of(spec.endings, [&](auto& ending) { return lower.ends_with(ending); });
        if ((wanted || spec.endings.empty()) && !lower.ends_with(brightMaskEnding)) {
            values.push_back(spec.relativeToFolder ? path.substr(spec.folder.size() + 1) : path);
            items.push_back({shown(assetLabel(path)), [&assets, path] { return assetThumbnail(assets, path); }});
        }
    }
    QMenu popup;
    auto* grid = new ThumbnailGrid;
    grid->setItems(std::move(items));
    grid->setFixedSize(400, 340);
    auto* holder = new QWidgetAction(&popup);
    holder->setDefaultWidget(grid);
    popup.addAction(holder);
    Value chosen;
    for (const auto signal : {&QListView::clicked, &QListView::activated}) {
        QObject::connect(grid, signal, [&](const QModelIndex& index) {
            chosen = values[index.row()];
            popup.close();
        });
    }
    grid->setFocus();
    popup.exec(anchor.mapToGlobal(anchor.rect().bottomLeft()));
    return chosen;
}

} // namespace diorama
