/** A file that has passed its checks and is stored. */
export interface UploadedFile {
  id: string;
  name: string;
  size: number;
  contentType: string;
  width: number | null;
  height: number | null;
}
