#include "desktop/settings/data_transfer_view.hpp"

#include "store/data_transfer.hpp"

namespace noughts::desktop {

DataTransferView::DataTransferView(Host& host) : host_(&host) {
  connect(host_, &Host::language_changed, this, &DataTransferView::changed);
}

void DataTransferView::export_file(const QUrl& file) {
  host_->write_file(file, export_data_file(host_->store(), host_->settings()));
}

void DataTransferView::import_file(const QUrl& file) {
  const auto report =
      import_data_file(host_->store(), host_->settings(), host_->folders(), path_of(file));
  if (!host_->succeeded(report)) return;
  if (const auto code = report->preferences.find("language"); code != report->preferences.end())
    host_->set_language(Language::load(host_->folders(), code->second).value_or(host_->language()));
  for (const Message& notice : report->notices) host_->tell(notice);
  host_->tell(report->summary);
  Q_EMIT imported();
}

}  // namespace noughts::desktop
