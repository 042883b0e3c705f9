export { useForm, type Form } from '#kit/ui/use-form.ts';
