#include "widgets/panels/EntityList.h"

#include "engine/edit/AssetLabel.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/panels/RowList.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace diorama {
namespace {

Message labelOf(const std::string& key, const Value& value, const EntityType* type) {
    for (const PropertySpec& spec : type != nullptr ? std::span(type->properties) : std::span<const PropertySpec>()) {
        if (spec.key != key) {
            continue;
        }
        if (spec.type == PropertySpec::Type::Asset) {
            return assetLabel(spec.pathOf(value));
        }
        if (const auto choice = std::ranges::find(spec.choices, value.text(), &Choice::key);
            choice != spec.choices.end()) {
            return choice->label;
        }
    }
    return Message::verbatim(value.text());
}

QString nameOf(const Entity& entity, const Schema& schema) {
    QStringList parts{shown(schema.labelOf(entity.type))};
    for (const auto& [key, value] : entity.properties) {
        if (!value.text().empty()) {
            parts.append(shown(labelOf(key, value, schema.entityType(entity.type))));
        }
    }
    return parts.join(" · ");
}

/// The swatch of the entity's type that has most of its properties, or that of what it is painted with, or null.
const Swatch* swatchOf(const Entity& entity, const std::vector<PalettePage>& palette) {
    const Swatch* best = nullptr;
    std::ptrdiff_t most = -1;
    for (const PalettePage& page : palette) {
        for (const Swatch& swatch : page.swatches) {
            const auto alike = std::ranges::count_if(swatch.entityProperties, [&](const auto& property) {
                return entity.properties[property.first] == property.second;
            });
            const bool isItsPaint =
                !swatch.asset.empty() && std::ranges::any_of(entity.properties, [&](const auto& property) {
                    return property.second.text() == swatch.asset;
                });
            if (const std::ptrdiff_t score = isItsPaint ? 2 : alike;
                (isItsPaint || swatch.entityType == entity.type) && swatch.picture && score > most) {
                best = &swatch;
                most = score;
            }
        }
    }
    return best;
}

} // namespace

EntityList::EntityList(CurrentSession& current)
    : SessionPanel(current, aspect::level | aspect::assets), filter_(new QLineEdit),
      list_(new RowList(shown(Message::tr("Entities")))) {
    filter_->setPlaceholderText(shown(Message::tr("Search")));
    filter_->setAccessibleName(filter_->placeholderText());
    filter_->setClearButtonEnabled(true);
    list_->setSelectionMode(QListView::ExtendedSelection);
    list_->setIconSize({24, 24});
    body_->addWidget(filter_);
    body_->addWidget(list_);
    connect(filter_, &QLineEdit::textChanged, this, [this] { search(*current_.get()); });
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        Selection selection;
        for (const QModelIndex& index : list_->selectionModel()->selectedIndexes()) {
            const auto row = static_cast<std::size_t>(index.row());
            if (row < rows_.size() && current_ && current_->level().entities.find(rows_[row]->id) != nullptr) {
                selection.entities.insert(rows_[row]->id);
            }
        }
        if (isRefreshing() || selection.empty()) {
            return;
        }
        if (selection.entities.size() == 1) {
            current_->goTo({{}, {}, {}, noCell, *selection.entities.begin()});
        } else {
            current_->document().select(std::move(selection));
        }
    });
}

Message EntityList::refresh(LevelSession& session, unsigned aspects) {
    if ((aspects & aspect::assets) != 0) {
        icons_.clear();
    }
    if ((aspects & aspect::assets) != 0 || entities_ != session.level().entities) {
        search(session);
    }
    return entities_.empty() ? Message::tr("Choose an entity in the palette, and click in the level to place it.")
                             : Message();
}

void EntityList::search(const LevelSession& session) {
    list_->clearSelection();
    entities_ = session.level().entities;
    const QString wanted = filter_->text().trimmed();
    std::map<std::string_view, std::vector<const Entity*>> byType;
    for (const Entity& entity : entities_) {
        if (wanted.isEmpty() ||
            (nameOf(entity, session.schema()) + ' ' + fromUtf8(entity.type)).contains(wanted, Qt::CaseInsensitive)) {
            byType[entity.type].push_back(&entity);
        }
    }
    rows_.clear();
    for (const auto& [type, entities] : byType) {
        rows_.insert(rows_.end(), entities.begin(), entities.end());
    }
    list_->setRows(rows_.size(), [this](std::size_t row, int role) -> QVariant {
        if ((role != Qt::DisplayRole && role != Qt::DecorationRole) || !current_ || row >= rows_.size()) {
            return {};
        }
        if (role == Qt::DecorationRole) {
            const Swatch* swatch = swatchOf(*rows_[row], current_->toolbox().palette());
            QIcon& icon = icons_[swatch];
            return icon = icon.isNull() ? thumbnail(swatch != nullptr ? swatch->picture() : Image()) : icon;
        }
        // Isolated, so that the numbers keep their order in a mirrored window.
        const glm::dvec3 at = rows_[row]->position;
        return nameOf(*rows_[row], current_->schema()) +
               QStringLiteral("  \u2066(%1, %2)\u2069").arg(at.x, 0, 'g', 5).arg(at.z, 0, 'g', 5);
    });
}

} // namespace diorama
